const SLICE_MS = 20
let sliceStart = 0

/** Awaited in a long loop, it lets the server answer other requests now and then. */
export async function breathe(): Promise<void> {
  if (performance.now() - sliceStart < SLICE_MS) return
  await new Promise((resolve) => setTimeout(resolve))
  sliceStart = performance.now()
}
