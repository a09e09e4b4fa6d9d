import { type ArgumentsHost, Catch, type ExceptionFilter, HttpException } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { z } from 'zod';
import { Host } from '../../campaigns/host.js';
import { bearerIn } from '../../campaigns/operations/api-request.js';
import { invalid, overLimit, ServiceError } from '../../engine/errors.js';
import { choice, isRecord, shape, text, whole } from '../../engine/shapes.js';
import { errorFields } from '../error-fields.js';
import { ERRORS, tell } from '../errors.js';

export const PROBLEM_JSON = 'application/problem+json';

export const Problem = shape('Problem', 'An error, in the form of RFC 9457.', {
  type: text('A URN for the code.'),
  title: text('The code, in words.'),
  status: whole('The HTTP status.'),
  detail: text('What went wrong, in a sentence that a player understands.'),
  code: choice('ErrorCode', 'The kinds of error. They are stable.', Object.keys(ERRORS)),
  ...errorFields,
});

export function problemOf({
  code,
  message,
  details: { retryAfterSeconds, ...details },
}: ServiceError): z.infer<typeof Problem> {
  const { status, title } = ERRORS[code];
  return { type: `urn:annals:error:${code}`, title, status, detail: message, code, ...details };
}

/** How the stream of a file, or of any compressed answer, ends when nobody reads it any more. */
export const hasClientLeft = (error: unknown): boolean =>
  isRecord(error) && error.code === 'ERR_STREAM_PREMATURE_CLOSE';

/** The refusals of Fastify and Nest themselves, in the service's terms. */
function fromFramework(error: unknown, { limits }: Host): ServiceError | undefined {
  if (hasClientLeft(error)) return invalid('The connection was lost before the answer had been sent.');
  const status = error instanceof HttpException ? error.getStatus() : isRecord(error) && error.statusCode;
  if (!(error instanceof Error) || typeof status !== 'number' || status >= 500) return undefined;
  if (status === 404) return new ServiceError('NOT_FOUND', 'There is no such route. /openapi.json lists them.');
  return status === 413
    ? overLimit('TOO_LARGE', limits, 'bodyBytes', 'The body is too large.')
    : invalid(error.message);
}

/** RFC 6750 wants a parameter in every challenge, and an error only if a token was sent. */
const challengeTo = ({ headers }: FastifyRequest): string =>
  `Bearer realm="annals"${bearerIn(headers.authorization) === undefined ? '' : ', error="invalid_token"'}`;

export function sendProblem(host: Host, error: unknown, reply: FastifyReply): void {
  const told = fromFramework(error, host) ?? tell(error, host.report);
  const problem = problemOf(told);
  if (told.details.retryAfterSeconds !== undefined) reply.header('Retry-After', told.details.retryAfterSeconds);
  if (problem.status === 401) reply.header('WWW-Authenticate', challengeTo(reply.request));
  reply.status(problem.status).type(PROBLEM_JSON).send(JSON.stringify(problem));
}

@Catch()
export class ProblemFilter implements ExceptionFilter {
  constructor(private readonly host: Host) {}

  catch(error: unknown, context: ArgumentsHost): unknown {
    // GraphQL takes the error that is handed back, and formats it itself.
    if (context.getType() !== 'http') return error;
    sendProblem(this.host, error, context.switchToHttp().getResponse<FastifyReply>());
    return undefined;
  }
}
