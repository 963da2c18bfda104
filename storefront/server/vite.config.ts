import { defineConfig } from 'vite'

// Builds the server beside React Router's own output, so `node build/main.js` needs no loader.
export default defineConfig({
  publicDir: false,
  build: { ssr: 'server/main.ts', outDir: 'build', emptyOutDir: false, target: 'node20' },
})
