import { sep } from 'node:path'
import type { RequestHandler } from 'express'
import serveCompressed from 'express-static-gzip'

/** Serves the copies that the build compressed. Names in assets/ change with their content. */
export function staticAssets(folder: string): RequestHandler {
  return serveCompressed(folder, {
    index: false,
    enableBrotli: true,
    orderPreference: ['br'],
    serveStatic: {
      redirect: false,
      setHeaders(response, path) {
        const isHashed = path.split(sep).at(-2) === 'assets'
        response.setHeader(
          'Cache-Control',
          isHashed ? 'public, max-age=31536000, immutable' : 'public, max-age=3600',
        )
      },
    },
  })
}
