/*
 * An entry's id is opaque to users. Within, it begins with its place in the story: the revision at which it was
 * played, or for an inserted entry the place of the entry after it. Entries never change order, so places only
 * rise along a timeline, and an id can be found by bisection with no index.
 */

export const ENTRY_ID = /^e\d+(-\d+-\d+)?$/;

export const playedId = (revision: number): string => `e${revision}`;

/** It depends only on the base revision and the edit, so that a preview equals its commit. */
export const insertedId = (place: number, revision: number, edit: number): string => `e${place}-${revision}-${edit}`;

export const wasPlayed = (id: string): boolean => !id.includes('-');

export const placeOf = (id: string): number => Number.parseInt(id.slice(1), 10);

/** The revision that made the entry. */
export const birthOf = (id: string): number => Number(id.split('-')[1] ?? id.slice(1));
