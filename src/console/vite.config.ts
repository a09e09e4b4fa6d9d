import { defineConfig } from 'vite';

export default defineConfig({
  // A proxy may serve the console under any path.
  base: './',
  build: {
    outDir: '../../dist/console',
    emptyOutDir: true,
    // Minifying drops the notices that the libraries' licences ask to be kept.
    license: { fileName: 'licenses.md' },
    // The content security policy allows no `data:` address.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1500,
    reportCompressedSize: false,
    // Libraries mark their files for server rendering, of which there is none.
    rolldownOptions: {
      onLog: (level, log, report) => (log.code === 'MODULE_LEVEL_DIRECTIVE' ? undefined : report(level, log)),
    },
  },
  server: {
    proxy: {
      '/graphql': { target: 'http://127.0.0.1:3000', ws: true },
      '/assets/schema.json': 'http://127.0.0.1:3000',
    },
  },
});
