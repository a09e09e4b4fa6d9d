import { stream } from '../api/rest.js';
import { asValues } from '../forms/values.js';

export const exportOf = async (campaign: string, token: string): Promise<Blob> =>
  (await stream(`${campaign}/export`, token)).blob();

/** Gives the owner's token in the new campaign. */
export async function importFrom(file: File, adminKey: string): Promise<string> {
  const response = await stream('import', adminKey, { method: 'POST', body: file });
  return String(asValues(await response.json()).token);
}
