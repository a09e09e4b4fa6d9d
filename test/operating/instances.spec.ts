import { KurrentDbDouble } from '../store/kurrentdb-double.js';
import { describeWithPostgres, useCluster } from '../store/postgres-cluster.js';
import { scratchStore, serve } from '../support/process.js';
import { sharesOneStore } from './instances.js';

describe('two processes on one SQLite file', () => {
  const store = scratchStore();
  sharesOneStore(() => serve(store));
});

describeWithPostgres('two processes on PostgreSQL', () => {
  const cluster = useCluster();
  describe('with one database', () => sharesOneStore(() => serve(cluster.address('postgres'))));
});

describe('two processes on a KurrentDB double', () => {
  const server = new KurrentDbDouble();
  beforeAll(() => server.start());
  afterAll(() => server.stop());
  describe('with one node', () => sharesOneStore(() => serve(server.address)));
});
