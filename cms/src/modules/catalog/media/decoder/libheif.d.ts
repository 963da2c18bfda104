// The package has types, but not for this entry.
declare module 'libheif-js/wasm-bundle.js' {
  import type { MainModule } from 'libheif-js/libheif-wasm/libheif'

  const libheif: MainModule
  export default libheif
}
