schema: schema.graphql
documents: ['src/console/**/*.{ts,tsx}', '!src/console/generated/**']
generates:
  src/console/generated/:
    preset: client
    presetConfig:
      fragmentMasking: false
    config:
      documentMode: string
      useTypeImports: true
      enumsAsTypes: true
      scalars:
        ID: string
        InputValue: unknown
