import assert from 'node:assert/strict'
import sharp from 'sharp'
import { succeed } from '../../support/api'
import { uploadForm } from '../../support/catalog'
import { asOwner } from '../../support/people'
import { heicFixture } from '../../support/pictures'
import { peakMemory } from '../memory'
import type { Row } from '../table'

const MEGABYTES = 1200

/** Noise, which no encoder can make small: 24 MB at 24 megapixels. */
async function heavyPhoto(): Promise<Buffer> {
  const noise = { type: 'gaussian', mean: 128, sigma: 40 } as const
  const bytes = await sharp({
    create: { width: 6000, height: 4000, channels: 3, background: 'grey', noise },
  })
    .jpeg({ quality: 97 })
    .toBuffer()
  assert.ok(bytes.length > 23e6)
  return bytes
}

/** Sends them all at once. */
async function measure(title: string, files: Buffer[], status: number): Promise<Row> {
  const owner = await asOwner()
  // Made beforehand: copying them blocks this process, while the shop may close an idle connection.
  const forms = files.map((bytes) => uploadForm(bytes))
  const start = performance.now()
  const { result: answers, megabytes } = await peakMemory(() =>
    Promise.all(forms.map((form) => owner.post('/media', form))),
  )
  const seconds = (performance.now() - start) / 1000
  for (const answer of answers) assert.equal(answer.status, status, title)
  for (const { body } of answers) if (body.doc) await succeed(owner.delete(`/media/${body.doc.id}`))
  const result = `${megabytes.toFixed(0)} MB, ${seconds.toFixed(1)} s`
  return [title, result, `${MEGABYTES} MB`, megabytes < MEGABYTES]
}

const plain = (width: number, height: number) =>
  sharp({
    create: { width, height, channels: 4, background: '#b4532acc' },
    limitInputPixels: false,
  })

const PROGRESSIVE = { progressive: true, chromaSubsampling: '4:4:4' }

/** At each limit, the kind of file that takes the most memory. */
const LARGEST: Record<string, () => Promise<Buffer>> = {
  'JPEG, 250 megapixels': () => plain(20_000, 12_500).jpeg({ optimiseCoding: false }).toBuffer(),
  'HEIC, 200 megapixels': () => heicFixture('200-megapixels'),
  'PNG, 250 megapixels': () => plain(30_000, 8333).png({ compressionLevel: 2 }).toBuffer(),
  '16-bit PNG, 250 megapixels': () =>
    plain(16_500, 15_150).toColourspace('rgb16').png({ compressionLevel: 2 }).toBuffer(),
  'Progressive JPEG, 52 megapixels': () => plain(8320, 6250).jpeg(PROGRESSIVE).toBuffer(),
  '12-bit AVIF, 16 megapixels': () =>
    plain(5000, 3200).avif({ bitdepth: 12, effort: 0 }).toBuffer(),
}

export async function pictures(): Promise<Row[]> {
  const huge = await plain(16_000, 16_000).jpeg(PROGRESSIVE).toBuffer()
  const heavy = await heavyPhoto()
  const rows = [
    await measure('16,000 × 16,000 px, refused', [huge], 400),
    await measure('Six 24 MB photos at once', Array(6).fill(heavy), 201),
    await measure('Twenty of them', Array(20).fill(heavy), 201),
  ]
  for (const [title, make] of Object.entries(LARGEST))
    rows.push(await measure(title, [await make()], 201))
  return rows
}
