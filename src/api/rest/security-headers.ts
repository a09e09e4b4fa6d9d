import { createHash } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import type { IsOwn } from './rest-request.js';

const policy = (...allowed: string[]): string =>
  ["default-src 'none'", "base-uri 'none'", "form-action 'none'", "frame-ancestors 'none'", ...allowed].join('; ');

/** Only the console's own files run, and no text can be turned into markup. */
export const CONSOLE_POLICY = policy(
  ...['script-src', 'style-src', 'img-src', 'connect-src'].map((kind) => `${kind} 'self'`),
  "require-trusted-types-for 'script'",
  "trusted-types 'none'",
);

/** GraphiQL comes as one page with one inline script. It shares the console's origin, so no other may run. */
export function explorerPolicy(page: string): string {
  const script = page.slice(page.indexOf('<script>') + '<script>'.length, page.lastIndexOf('</script>'));
  return policy(
    `script-src 'sha256-${createHash('sha256').update(script).digest('base64')}'`,
    "style-src 'unsafe-inline'",
    'img-src data:',
    'font-src data:',
    'worker-src blob:',
    "connect-src 'self'",
  );
}

const HEADERS = {
  'content-security-policy': policy(),
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
};

/** An answer that a browser is led to open is never run or framed. The two pages set policies of their own. */
export function useSecurityHeaders(server: FastifyInstance, isOwn: IsOwn): void {
  server.addHook('onRequest', (request, reply, done) => {
    if (isOwn(request)) reply.headers(HEADERS);
    done();
  });
}
