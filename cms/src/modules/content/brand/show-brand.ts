import { createHash } from 'node:crypto'
import {
  brandDrawingUrl,
  DEFAULT_LOOK,
  isSameColors,
  RADII,
  SERIF_PAIRS,
  type BrandMark,
  type BrandView,
  type DrawingName,
  type Look,
} from '@vitrina/shared/content/brand'
import { logoSize } from '@vitrina/shared/content/logo-size'
import { deriveShades } from '@vitrina/shared/content/shades'
import type { PayloadRequest } from 'payload'
import { languageOf } from '../../../platform/http/language'
import type { EmailLook } from '../../../platform/mail/email'
import { loadImages, pictureOrNull } from '../../catalog/media/pictures'
import type { Image } from '../../catalog/store/media'
import { readBrand } from './read-brand'

export type LoadedBrand = Look & Partial<Record<BrandMark, Image>>

export async function loadBrand(req: PayloadRequest): Promise<LoadedBrand> {
  const { logo, icon, colors, fonts, corners, ratio } = await readBrand(req)
  const images = await loadImages(req, [logo, icon])
  const marks = { logo: images.get(String(logo)), icon: images.get(String(icon)) }
  return { colors, fonts, corners, ratio, ...marks }
}

export function versionOf({ colors, logo, icon }: LoadedBrand): string {
  const shown = JSON.stringify([colors, logo?.url, icon?.url])
  return createHash('sha256').update(shown).digest('hex').slice(0, 12)
}

const urlOf = (name: DrawingName, brand: LoadedBrand): string =>
  brandDrawingUrl(name, versionOf(brand))

export async function showBrand(req: PayloadRequest): Promise<BrandView> {
  const brand = await loadBrand(req)
  const hasOwnColors = !isSameColors(brand.colors, DEFAULT_LOOK.colors)
  return {
    ...brand,
    logo: pictureOrNull(brand.logo, languageOf(req)),
    icon: pictureOrNull(brand.icon, languageOf(req)),
    faviconUrl: brand.icon || hasOwnColors ? urlOf('icon.png', brand) : null,
    shareUrl: brand.logo || hasOwnColors ? urlOf('share.jpg', brand) : null,
    version: versionOf(brand),
  }
}

export async function emailLook(req: PayloadRequest): Promise<EmailLook> {
  const brand = await loadBrand(req)
  return {
    ...deriveShades(brand.colors),
    hasSerifHeadings: SERIF_PAIRS.includes(brand.fonts),
    radius: RADII[brand.corners].md,
    logo: brand.logo && { path: urlOf('logo.png', brand), ...logoSize(brand.logo) },
  }
}
