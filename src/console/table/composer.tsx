import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { give } from '../api/commands.js';
import { useWrite } from '../api/hooks.js';
import type { Values } from '../forms/layouts.js';
import { useCampaign } from '../session/campaign.js';
import type { Card } from '../session/game.js';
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

function sendOnEnter(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
  event.preventDefault();
  event.currentTarget.form?.requestSubmit();
}

/** Where speech, notes and scenes are typed. It is not there for someone with nobody to speak for. */
export function Composer(): ReactNode {
  const { isGm } = useCampaign();
  const voices = useVoices();
  const [picked, setPicked] = useState<string>();
  const [text, setText] = useState('');
  const [secret, setSecret] = useState(false);
  const telling = useWrite(give);
  const voice = voices.find(({ value }) => value === picked) ?? voices[0];
  if (!voice) return null;
  const isBlank = text.trim() === '';
  // The box is free for the next line at once, and gets this one back if it is refused.
  const tell = (): void => {
    if (isBlank) return;
    setText('');
    if (voice.value === 'SCENE') setPicked(undefined);
    telling.mutateAsync({ name: 'narrate', values: { ...voice.values, text: text.trim(), secret } }).catch(() => {
      setText((typed) => `${text}\n${typed}`.trim());
      setPicked(voice.value);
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
        onChange={({ target }) => setText(target.value)}
        onKeyDown={sendOnEnter}
      />
      <Problem error={telling.error} />
      <div className="row">
        <Select label="Told as" choices={voices} value={voice.value} onChange={setPicked} />
        {isGm && (
          <label className="chip">
            <input type="checkbox" checked={secret} onChange={({ target }) => setSecret(target.checked)} />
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
