import {
  BRAND_COLORS,
  BRAND_MARKS,
  CORNERS,
  FONT_PAIRS,
  PICTURE_RATIOS,
} from '@vitrina/shared/content/brand'
import type { MessageId } from '@vitrina/shared/i18n/catalogs'
import type { Change } from '@vitrina/shared/platform/activity'
import type { Translate } from '~/lib/use-t'

const CHOICES: MessageId[] = [
  ...FONT_PAIRS.map((name) => `brand.fonts.${name}` as const),
  ...CORNERS.map((name) => `brand.corners.${name}` as const),
  ...PICTURE_RATIOS.map((name) => `brand.ratio.${name}` as const),
]

/** Undefined for a setting that is not the brand's. */
export function describeBrandChange({ what, from, to }: Change, t: Translate): string | undefined {
  const mark = BRAND_MARKS.find((name) => what === `brand.${name}`)
  if (mark) return t(to ? 'brand.mark.replaced' : 'brand.mark.removed', { mark })

  const color = BRAND_COLORS.find((name) => what === `brand.colors.${name}`)
  if (color) return `${t('brand.colors')} · ${t(`brand.color.${color}`)}: ${from} → ${to}`

  const choice = (['brand.fonts', 'brand.corners', 'brand.ratio'] as const).find(
    (id) => id === what,
  )
  const names = [from, to].map((value) => CHOICES.find((id) => id === `${what}.${value}`))
  return choice && `${t(choice)}: ${names.map((id) => id && t(id)).join(' → ')}`
}
