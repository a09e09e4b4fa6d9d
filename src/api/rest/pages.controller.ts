import { Controller, Get, Header, Redirect } from '@nestjs/common';

const FIRST_QUERY = `# Put {"Authorization": "Bearer YOUR_TOKEN"} under Headers, below.
# To get a token, run this first:
#   mutation { createCampaign(input: {name: "Mine", ruleset: DICELESS}) { token } }
{
  campaign {
    name
    timeline(last: 10) { nodes { id text } }
  }
}
`;

@Controller()
export class PagesController {
  @Get('/')
  @Redirect('/explorer')
  home(): void {
    // The decorator answers.
  }

  /** GraphiQL. The page holds all that it needs, so it works offline, and is so large that it is loaded only on demand. */
  @Get('/explorer')
  @Header('Content-Type', 'text/html; charset=utf-8')
  async explorer(): Promise<string> {
    const { renderGraphiQL } = await import('@graphql-yoga/render-graphiql');
    return renderGraphiQL({
      title: 'Annals',
      endpoint: '/graphql',
      defaultQuery: FIRST_QUERY,
      subscriptionsProtocol: 'WS',
    });
  }
}
