import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { hasCode } from '../api/client.js';
import { enter } from '../session/seats.js';
import { Form, Labelled } from '../ui/form.js';
import { Problem } from '../ui/states.js';
import { toast } from '../ui/toasts.js';
import { importFrom } from './transfer.js';

/** Makes a new campaign of an export, and sits its owner down there. */
export function ImportCard(): ReactNode {
  const [file, setFile] = useState<File>();
  const [needsKey, setNeedsKey] = useState(false);
  const importing = useMutation({
    async mutationFn({ chosen, adminKey }: { chosen: File; adminKey: string }) {
      await enter(await importFrom(chosen, adminKey));
      toast('The campaign is imported. Give its players new links under Members.');
    },
    onError(error) {
      if (hasCode(error, 'UNAUTHENTICATED')) setNeedsKey(true);
    },
  });
  const lacksKey = hasCode(importing.error, 'UNAUTHENTICATED');
  return (
    <section className="card stack">
      <h2>Import a campaign</h2>
      <Form
        className="inline-form"
        onSubmit={(valueOf) => file && importing.mutate({ chosen: file, adminKey: valueOf('key') })}
      >
        <Labelled label="An exported file">
          <input type="file" required onChange={({ target }) => setFile(target.files?.[0])} />
        </Labelled>
        {needsKey && (
          <Labelled label="Admin key for the import">
            <input name="key" type="password" autoFocus autoComplete="off" />
          </Labelled>
        )}
        <button disabled={importing.isPending}>Import</button>
      </Form>
      <Problem error={lacksKey ? new Error('This service takes its admin key to import.') : importing.error} />
    </section>
  );
}
