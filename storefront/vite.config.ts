import { fileURLToPath } from 'node:url'
import { reactRouter } from '@react-router/dev/vite'
import { defineConfig } from 'vite'
import { compression } from 'vite-plugin-compression2'

// Each takes what it imports with it. A few larger files compress far better than many tiny ones.
const CHUNK_GROUPS = [
  { name: 'libraries', test: /node_modules[\\/](react|react-dom|react-router)[\\/]/ },
  {
    name: 'frame',
    test: /src[\\/](lib[\\/](providers|page-meta)|features[\\/]layout[\\/]frame)\.tsx/,
  },
  { name: 'cards', test: /src[\\/]features[\\/]catalog[\\/]product-grid\.tsx/ },
]

export default defineConfig({
  plugins: [
    reactRouter(),
    {
      ...compression({ algorithms: ['brotliCompress', 'gzip'] }),
      applyToEnvironment: (environment) => environment.name === 'client',
    },
  ],
  resolve: { alias: { '~': fileURLToPath(new URL('src', import.meta.url)) } },
  build: { reportCompressedSize: false },
  environments: {
    client: { build: { rolldownOptions: { output: { codeSplitting: { groups: CHUNK_GROUPS } } } } },
  },
  // Scanning every route at start avoids a full reload when a page first needs a library.
  optimizeDeps: { entries: ['src/**/*.tsx', '!**/*.test.tsx', '!**/testing/**'] },
})
