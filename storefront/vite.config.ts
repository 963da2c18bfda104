import { fileURLToPath } from 'node:url'
import { reactRouter } from '@react-router/dev/vite'
import { defineConfig } from 'vite'
import { compression } from 'vite-plugin-compression2'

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
  // Scanning every route at start avoids a full reload when a page first needs a library.
  optimizeDeps: { entries: ['src/**/*.tsx', '!**/*.test.tsx', '!**/testing/**'] },
})
