import { Controller, Get } from '@nestjs/common';
import { ApiDescription } from '../api-description.js';
import { openApiDocument } from './openapi.js';

@Controller()
export class OpenApiController {
  private document: object | undefined;

  constructor(private readonly api: ApiDescription) {}

  @Get('/openapi.json')
  openApi(): object {
    return (this.document ??= openApiDocument(this.api));
  }
}
