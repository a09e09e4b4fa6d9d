import { auditServer } from 'graphql-http';
import { useService } from '../support/service.js';

const service = useService();

test("graphql-http's audit passes, but for the 400 that released clients get for a bad query", async () => {
  const results = await auditServer({ url: `${service.url}/graphql` });
  const failed = results.filter(({ status }) => status !== 'ok');
  expect(results).toHaveLength(61);
  expect(failed.map(({ name, response }) => [name, response.status])).toEqual([
    ['SHOULD use 200 status code on document parsing failure when accepting application/json', 400],
    ['SHOULD use 200 status code on document validation failure when accepting application/json', 400],
    ['SHOULD use a status code of 200 on variable coercion failure when accepting application/json', 400],
  ]);
});

test("no request that another site's page can send unasked runs a mutation", async () => {
  const query = 'mutation { createCampaign(input: {name: "Forged", ruleset: DICELESS}) { id } }';
  const post = (type) => service.http.post('/graphql').type(type).send(JSON.stringify({ query }));
  const answers = [
    await service.http.get('/graphql').query({ query }),
    await service.http.post('/graphql').type('form').send({ query }),
    await post('text/plain'),
    await post('multipart/form-data'),
    await post('application/json'),
  ];
  expect(answers.map(({ status }) => status)).toEqual([405, 400, 400, 400, 200]);
});
