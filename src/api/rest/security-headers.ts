import { createHash } from 'node:crypto';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { contentSecurityPolicy, referrerPolicy, xContentTypeOptions } from 'helmet';
import type { IsOwn } from './rest-request.js';

/** Sets an answer's security headers. */
export type Policy = (reply: FastifyReply) => void;

const NONE = ["'none'"];
const SELF = ["'self'"];

/** Helmet's other headers are left out: those about TLS and other origins are for the operator to choose. */
function allowing(allowed: Record<string, string[]>): Policy {
  const directives = { defaultSrc: NONE, baseUri: NONE, formAction: NONE, frameAncestors: NONE, ...allowed };
  const setters = [contentSecurityPolicy({ useDefaults: false, directives }), referrerPolicy(), xContentTypeOptions()];
  return ({ request, raw }) => {
    for (const set of setters) set(request.raw, raw, () => undefined);
  };
}

/** Only the console's own files run, and no text can be turned into markup. */
export const consolePolicy = allowing({
  scriptSrc: SELF,
  styleSrc: SELF,
  imgSrc: SELF,
  connectSrc: SELF,
  requireTrustedTypesFor: ["'script'"],
  trustedTypes: NONE,
});

/** GraphiQL comes as one page with one inline script. It shares the console's origin, so no other may run. */
export function explorerPolicy(page: string): Policy {
  const script = page.slice(page.indexOf('<script>') + '<script>'.length, page.lastIndexOf('</script>'));
  return allowing({
    scriptSrc: [`'sha256-${createHash('sha256').update(script).digest('base64')}'`],
    styleSrc: ["'unsafe-inline'"],
    imgSrc: ['data:'],
    fontSrc: ['data:'],
    workerSrc: ['blob:'],
    connectSrc: SELF,
  });
}

/** An answer that a browser is led to open is never run or framed. The two pages set policies of their own. */
export function useSecurityHeaders(server: FastifyInstance, isOwn: IsOwn): void {
  const closed = allowing({});
  server.addHook('onRequest', (request, reply, done) => {
    if (isOwn(request)) closed(reply);
    done();
  });
}
