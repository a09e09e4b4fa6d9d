import type { PageRequest } from '../queries/page.js';
import { PageParameters } from './common-inputs.js';
import { WithFields } from './derive-input.js';
import { fieldsOfInput, type InputField, Parameters } from './input-class.js';

const pagingWithout = (...names: string[]): InputField[] =>
  fieldsOfInput(PageParameters).filter(({ name }) => !names.includes(name));

/** A page of what is read only as it stands today, such as the members. */
@Parameters()
@WithFields(pagingWithout('at', 'revision'))
export class TodayParameters implements PageRequest {
  first?: number;
}

/** A page of the log, which has revisions but no place for `at` to name. */
@Parameters()
@WithFields(pagingWithout('at'))
export class LogParameters implements PageRequest {
  first?: number;
}
