import type { KeyboardEvent, ReactNode } from 'react';
import { give } from '../api/commands.js';
import { useWrite } from '../api/hooks.js';
import type { Values } from '../forms/layouts.js';
import { useCampaign } from '../session/campaign.js';
import type { Card } from '../session/game.js';
import { Store, useStore } from '../session/store.js';
import { Form, Select, type Choice } from '../ui/form.js';
import { Problem } from '../ui/states.js';
import { useCast } from './cast.js';

interface Voice extends Choice {
  readonly placeholder: string;
  readonly values: Values;
}

const NARRATOR: readonly Voice[] = [
  { value: 'NOTE', label: 'Narration', placeholder: 'What happens?', values: { kind: 'NOTE' } },
  { value: 'SCENE', label: 'New scene', placeholder: 'The scene’s title', values: { kind: 'SCENE' } },
];

const speech = ({ id, name }: Card): Voice => ({
  value: `SPEECH ${id}`,
  label: `${name} says`,
  group: 'Speech',
  placeholder: `What does ${name} say?`,
  values: { kind: 'SPEECH', character: id },
});

const note = ({ id, name }: Card): Voice => ({
  value: `NOTE ${id}`,
  label: `About ${name}`,
  group: 'Notes',
  placeholder: `What does ${name} do?`,
  values: { kind: 'NOTE', character: id },
});

function useVoices(): Voice[] {
  const { isGm, me } = useCampaign();
  const own = (useCast().data ?? []).filter(({ owner }) => isGm || (me.role === 'PLAYER' && owner === me.id));
  return [...(isGm ? NARRATOR : []), ...own.map(speech), ...own.map(note)];
}

interface Line {
  readonly text: string;
  /** The voice that it is told in. */
  readonly picked?: string;
  readonly secret: boolean;
}

const NO_LINE: Line = { text: '', secret: false };

/** What each seat is typing, by its token. The box goes whenever the past or another page is looked at. */
const lines = new Store<Readonly<Partial<Record<string, Line>>>>({});

const lineOf = (token: string): Line => lines.get()[token] ?? NO_LINE;

function sendOnEnter(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
  event.preventDefault();
  event.currentTarget.form?.requestSubmit();
}

/** Where speech, notes and scenes are typed. It is not there for someone with nobody to speak for. */
export function Composer(): ReactNode {
  const { isGm, token } = useCampaign();
  const voices = useVoices();
  const { text, picked, secret } = useStore(lines)[token] ?? NO_LINE;
  const change = (more: Partial<Line>): void => lines.set({ ...lines.get(), [token]: { ...lineOf(token), ...more } });
  const telling = useWrite(give);
  const voice = voices.find(({ value }) => value === picked) ?? voices[0];
  if (!voice) return null;
  const isBlank = text.trim() === '';
  // The box is free for the next line at once, and gets this one back if it is refused.
  const tell = (): void => {
    if (isBlank) return;
    change({ text: '', picked: voice.value === 'SCENE' ? undefined : picked });
    telling.mutateAsync({ name: 'narrate', values: { ...voice.values, text: text.trim(), secret } }).catch(() => {
      change({ text: `${text}\n${lineOf(token).text}`.trim(), picked: voice.value });
    });
  };
  return (
    <Form className="composer" onSubmit={tell}>
      <textarea
        aria-label="Add to the story"
        enterKeyHint="send"
        rows={2}
        placeholder={voice.placeholder}
        value={text}
        onChange={({ target }) => change({ text: target.value })}
        onKeyDown={sendOnEnter}
      />
      <Problem error={telling.error} />
      <div className="row">
        <Select label="Told as" choices={voices} value={voice.value} onChange={(value) => change({ picked: value })} />
        {isGm && (
          <label className="chip">
            <input type="checkbox" checked={secret} onChange={({ target }) => change({ secret: target.checked })} />
            GMs only
          </label>
        )}
        <button className="move" disabled={isBlank}>
          Tell
        </button>
      </div>
    </Form>
  );
}
