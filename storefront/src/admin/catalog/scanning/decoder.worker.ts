import { prepareZXingModule, readBarcodes } from 'zxing-wasm/reader'
import wasmUrl from 'zxing-wasm/reader/zxing_reader.wasm?url'

// In a worker, so that a slow phone still answers taps, and no page's policy has to allow WebAssembly.

// Left alone, the library would fetch it from a CDN.
prepareZXingModule({ overrides: { locateFile: () => wasmUrl } })

/** Answers each frame with its code, with '' if it has none, or with null if the decoder failed. */
addEventListener('message', ({ data: frame }: MessageEvent<ImageData>) => {
  readBarcodes(frame, { maxNumberOfSymbols: 1 }).then(
    ([found]) => postMessage(found?.text ?? ''),
    () => postMessage(null),
  )
})
