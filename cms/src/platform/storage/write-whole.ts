import { randomBytes } from 'node:crypto'
import { open, rename, rm, writeFile } from 'node:fs/promises'
import path from 'node:path'
import { tidyingUp } from '../process/tidying-up'

export const PARTIAL = '.partial'

/** On the disk whole or not at all, even after a power cut, and by default for this user alone. */
export async function writeWhole(
  file: string,
  content: Uint8Array | AsyncIterable<Uint8Array>,
  mode = 0o600,
): Promise<void> {
  const partial = `${file}.${randomBytes(4).toString('hex')}${PARTIAL}`
  await tidyingUp(
    async () => {
      await writeFile(partial, content, { flag: 'wx', mode, flush: true })
      await rename(partial, file)
    },
    () => rm(partial, { force: true }),
  )
  const folder = await open(path.dirname(file))
  await folder.sync().finally(() => folder.close())
}
