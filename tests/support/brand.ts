import { DEFAULT_LOOK } from '@vitrina/shared/content/brand'
import { LOCALES } from '@vitrina/shared/i18n/locales'
import sharp from 'sharp'
import { succeed } from './api'
import { asOwner } from './people'

/** A 600 × 150 ring in the middle of an empty square, as a design program saves a logo. */
export function logoFile(ground = 'none') {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="800" height="800">
<rect width="800" height="800" fill="${ground}"/>
<rect x="120" y="345" width="560" height="110" fill="none" stroke="#e0b062" stroke-width="40"/></svg>`
  return sharp(Buffer.from(svg)).png().toBuffer()
}

export async function resetBrand() {
  const owner = await asOwner()
  await succeed(owner.post('/globals/brand', { ...DEFAULT_LOOK, logo: null, icon: null }))
}

/** Gives what puts a global back as it is now, in both languages. */
export async function keepGlobal(slug) {
  const owner = await asOwner()
  const paths = LOCALES.map(
    (locale) => `/globals/${slug}?depth=0&fallback-locale=none&locale=${locale}`,
  )
  const saved = await Promise.all(paths.map((path) => succeed(owner.get(path))))
  return async () => {
    for (const [index, path] of paths.entries()) await succeed(owner.post(path, saved[index]))
  }
}
