import { identifier, shape, text } from '../../engine/shapes.js';

export const Admission = shape('Admission', 'A way into a campaign.', {
  id: identifier("The campaign's id."),
  member: identifier('The member whom the token is for.'),
  token: text('Send it as "Authorization: Bearer …". It is shown only this once.'),
});
