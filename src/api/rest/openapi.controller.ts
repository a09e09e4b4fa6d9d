import { Controller, Get, Inject } from '@nestjs/common';
import { openApiDocument } from './openapi.js';

export const VERSION = Symbol('version');

@Controller()
export class OpenApiController {
  private document: object | undefined;

  constructor(@Inject(VERSION) private readonly version: string) {}

  @Get('/openapi.json')
  openApi(): object {
    return (this.document ??= openApiDocument(this.version));
  }
}
