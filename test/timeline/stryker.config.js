import config from '../../stryker.config.js';

export default {
  ...config,
  mutate: ['src/engine/timeline/*.ts', '!**/*.spec.ts'],
  specsIn: 'src/engine',
};
