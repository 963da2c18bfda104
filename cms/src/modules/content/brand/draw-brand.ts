// Mail programs, link previews and home screens don't take the WebP that the shop stores.
import path from 'node:path'
import type { DrawingName } from '@vitrina/shared/content/brand'
import { logoSize } from '@vitrina/shared/content/logo-size'
import { deriveShades } from '@vitrina/shared/content/shades'
import type { PayloadRequest } from 'payload'
import sharp, { type Sharp } from 'sharp'
import { endpoint } from '../../../platform/http/endpoint'
import { orNotFound } from '../../../platform/http/refusal'
import { openPictureStore } from '../../../platform/storage/picture-store'
import type { Image } from '../../catalog/store/media'
import { loadBrand, versionOf, type LoadedBrand } from './show-brand'

const ICON_SIDE = 192
const APP_ICON_SIDE = 512
/** Android may cut an icon down to a circle of 80% of its side. */
const MASKABLE_MARGIN = 96
const CARD = { width: 1200, height: 630 }
/** WhatsApp shows only a card's middle square. */
const ON_CARD = { width: 560, height: 380 }

async function open(image: Image | undefined): Promise<Sharp> {
  const name = decodeURIComponent(path.basename(orNotFound(image?.sources.at(-1)).url))
  return sharp(orNotFound(await (await openPictureStore()).read(name)))
}

/** The shop window of favicon.svg, in the shop's colours. */
function emblem({ colors }: LoadedBrand, { side, corner } = { side: 256, corner: 7 }): Sharp {
  const { bg, accent } = deriveShades(colors).shades
  return sharp(
    Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32" width="${side}" height="${side}">
<rect width="32" height="32" rx="${corner}" fill="${accent}"/>
<path d="M9 25V14a7 7 0 0 1 14 0v11zM16 7v18M9 15h14" fill="none" stroke="${bg}" stroke-width="2" stroke-linejoin="round"/></svg>`),
  )
}

async function drawIcon(brand: LoadedBrand): Promise<Sharp> {
  const icon = brand.icon ? await open(brand.icon) : emblem(brand)
  const { background } = brand.colors
  // On its own background, or a dark icon would vanish from a dark tab.
  const fitted = icon.resize(ICON_SIDE, ICON_SIDE, { fit: 'contain', background })
  return (brand.icon ? fitted.flatten({ background }) : fitted).png()
}

/** Square and opaque: a phone rounds the corners itself, and an iPhone fills any gap with black. */
async function drawAppIcon(brand: LoadedBrand, margin: number): Promise<Sharp> {
  // Its window is inside Android's circle as it is.
  if (!brand.icon) return emblem(brand, { side: APP_ICON_SIDE, corner: 0 }).removeAlpha().png()
  const { background } = brand.colors
  const side = APP_ICON_SIDE - 2 * margin
  return (await open(brand.icon))
    .resize(side, side, { fit: 'contain', background })
    .extend({ top: margin, right: margin, bottom: margin, left: margin, background })
    .flatten({ background })
    .png()
}

async function drawLogo({ logo }: LoadedBrand): Promise<Sharp> {
  const SHARPNESS = 3
  return (await open(logo)).resize(SHARPNESS * logoSize(orNotFound(logo)).width).png()
}

async function drawCard(brand: LoadedBrand): Promise<Sharp> {
  const mark = brand.logo
    ? (await open(brand.logo)).resize({ ...ON_CARD, fit: 'inside' })
    : emblem(brand)
  return sharp({ create: { ...CARD, channels: 3, background: brand.colors.background } })
    .composite([{ input: await mark.png().toBuffer() }])
    .jpeg({ quality: 90 })
}

type Draw = (brand: LoadedBrand) => Promise<Sharp>

const DRAWINGS: Record<DrawingName, { type: string; draw: Draw }> = {
  'icon.png': { type: 'image/png', draw: drawIcon },
  'app-icon.png': { type: 'image/png', draw: (brand) => drawAppIcon(brand, 0) },
  'maskable-icon.png': { type: 'image/png', draw: (brand) => drawAppIcon(brand, MASKABLE_MARGIN) },
  'logo.png': { type: 'image/png', draw: drawLogo },
  'share.jpg': { type: 'image/jpeg', draw: drawCard },
}

/** Anyone may ask, so each is drawn once for each version of the brand. */
function serving(type: string, draw: Draw): (req: PayloadRequest) => Promise<Response> {
  let last: { version: string; bytes: Promise<Buffer> } | undefined
  return async (req) => {
    const brand = await loadBrand(req)
    const version = versionOf(brand)
    if (last?.version !== version) {
      last = { version, bytes: draw(brand).then((picture) => picture.toBuffer()) }
      last.bytes.catch(() => (last = undefined))
    }
    // An old email asks for an old version, and gets today's.
    const isCurrent = req.searchParams.get('v') === version
    const keeping = isCurrent ? 'public, max-age=31536000, immutable' : 'no-cache'
    return new Response(new Uint8Array(await last.bytes), {
      headers: { 'Content-Type': type, 'Cache-Control': keeping },
    })
  }
}

export const brandEndpoints = Object.entries(DRAWINGS).map(([name, { type, draw }]) =>
  endpoint({
    method: 'get',
    path: `/shop/brand/${name}`,
    access: 'anyone',
    handle: serving(type, draw),
  }),
)
