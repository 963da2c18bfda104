import { existsSync } from 'node:fs'
import path from 'node:path'
import { environment } from '../../lib/environment'

/** An upload handler. Without it, Payload answers 500 for a file that was deleted or never existed. */
export function refuseMissingFile(
  _req: unknown,
  { params }: { params: { filename: string } },
): Response | undefined {
  const file = path.join(
    /* turbopackIgnore: true */ environment.mediaDir,
    path.basename(params.filename),
  )
  return existsSync(file) ? undefined : new Response(null, { status: 404 })
}
