export type CameraProblem = 'insecure' | 'denied' | 'missing' | 'decoder'

const PAUSE_MS = 80
const WIDEST_FRAME = 1280
/** A label counts again only once it has been out of view for this long. */
const AWAY_MS = 1000

interface Watch {
  video: HTMLVideoElement
  signal: AbortSignal
  onCode: (code: string) => void
  onProblem: (problem: CameraProblem) => void
}

function frameOf(video: HTMLVideoElement, canvas: HTMLCanvasElement): ImageData | undefined {
  const scale = Math.min(1, WIDEST_FRAME / video.videoWidth)
  const [width, height] = [video.videoWidth * scale, video.videoHeight * scale]
  const context = Object.assign(canvas, { width, height }).getContext('2d', {
    willReadFrequently: true,
  })
  if (!width) return undefined
  context?.drawImage(video, 0, 0, width, height)
  return context?.getImageData(0, 0, width, height)
}

function decodeFrames({ video, signal, onCode, onProblem }: Watch): void {
  const decoder = new Worker(new URL('./decoder.worker.ts', import.meta.url), { type: 'module' })
  const canvas = document.createElement('canvas')
  /** By code: since when frames have come without it. */
  const shown = new Map<string, number | null>()

  function next(): void {
    if (signal.aborted) return
    const frame = frameOf(video, canvas)
    if (frame) decoder.postMessage(frame, [frame.data.buffer])
    else setTimeout(next, PAUSE_MS)
  }

  decoder.addEventListener('error', () => onProblem('decoder'))
  decoder.addEventListener('message', ({ data: code, timeStamp }: MessageEvent<string | null>) => {
    if (code === null) return onProblem('decoder')
    for (const [each, awaySince] of shown) {
      if (awaySince === null) shown.set(each, timeStamp)
      else if (each !== code && timeStamp - awaySince > AWAY_MS) shown.delete(each)
    }
    if (code && !shown.has(code)) onCode(code)
    if (code) shown.set(code, null)
    setTimeout(next, PAUSE_MS)
  })
  signal.addEventListener('abort', () => decoder.terminate())
  next()
}

/** Shows the back camera in `video`, and reads its barcodes until the signal ends it. */
export async function watchCamera(watch: Watch): Promise<void> {
  const { video, signal, onProblem } = watch
  if (!isSecureContext) return onProblem('insecure')
  try {
    const wanted = { facingMode: 'environment', width: { ideal: WIDEST_FRAME } }
    const stream = await navigator.mediaDevices.getUserMedia({ video: wanted })
    const stop = (): void => stream.getTracks().forEach((track) => track.stop())
    if (signal.aborted) return stop()
    signal.addEventListener('abort', stop)
    video.srcObject = stream
    decodeFrames(watch)
  } catch (error) {
    onProblem(error instanceof Error && error.name === 'NotAllowedError' ? 'denied' : 'missing')
  }
}
