import type { Page } from '@playwright/test'

declare const showToCamera: (picture: string | null) => Promise<void>

/** Gives the page a camera that sees what the returned function holds up to it, or a blank wall. */
export async function fakeCamera(page: Page) {
  await page.addInitScript(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 1280, height: 720 })
    const context = canvas.getContext('2d')
    let shown = null
    navigator.mediaDevices.getUserMedia = async () => {
      setInterval(() => {
        context.fillStyle = 'gray'
        context.fillRect(0, 0, 1280, 720)
        if (shown) context.drawImage(shown, 200, 100, 800, (800 * shown.height) / shown.width)
      }, 50)
      return canvas.captureStream()
    }
    Object.assign(window, {
      async showToCamera(picture) {
        const bytes = picture && Uint8Array.from(atob(picture), (each) => each.charCodeAt(0))
        shown = bytes && (await createImageBitmap(new Blob([bytes])))
      },
    })
  })
  return (picture: Buffer | null) =>
    page.evaluate((text) => showToCamera(text), picture?.toString('base64') ?? null)
}

/** As a scanner does: all its keys at once, and then Enter. Keys sent one by one would lag on a busy machine. */
export async function typeAsScanner(page: Page, code: string) {
  const session = await page.context().newCDPSession(page)
  const timestamp = Date.now() / 1000
  for (const key of [...code, 'Enter']) {
    const text = key === 'Enter' ? '\r' : key
    await session.send('Input.dispatchKeyEvent', { type: 'keyDown', key, text, timestamp })
    await session.send('Input.dispatchKeyEvent', { type: 'keyUp', key, timestamp })
  }
  await session.detach()
}
