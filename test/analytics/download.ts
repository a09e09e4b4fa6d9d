/** The streamed rows as they were sent, byte order mark and all. */
export async function download({ url, id, token }, query = '') {
  const response = await fetch(`${url}/v1/campaigns/${id}/analytics/rows?${query}`, {
    headers: { authorization: `Bearer ${token}` },
  });
  expect(response.status).toBe(200);
  return { headers: response.headers, text: Buffer.from(await response.arrayBuffer()).toString() };
}

export async function rowsOf(viewer, query = '') {
  const { text } = await download(viewer, `format=NDJSON&${query}`);
  return text
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
}
