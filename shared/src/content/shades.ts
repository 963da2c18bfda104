import { clampChroma, formatHex, interpolate, oklch, wcagContrast, wcagLuminance } from 'culori'
import type { BrandColors } from './brand'

/** WCAG AA's least contrast, for text and for the outline of a control. */
const TEXT = 4.5
const OUTLINE = 3

const STATUSES = { success: '#2f6340', warning: '#7d5308', danger: '#a62a2a', info: '#2d5673' }
type Tone = 'accent' | keyof typeof STATUSES

/** Named as the storefront's colour tokens are, with a dash for the dot. */
export type Shades = Record<
  | 'bg'
  | `bg-${'panel' | 'subtle' | 'muted' | 'inverted' | 'backdrop'}`
  | 'fg'
  | `fg-${'muted' | 'inverted'}`
  | 'border'
  | 'border-emphasized'
  | 'footer'
  | `footer-${'fg' | 'muted' | 'border'}`
  | 'accent-emphasized'
  | Tone
  | `${Tone}-subtle`,
  string
>

type Lch = { l: number; c: number; h?: number }

const lchOf = (color: string): Lch => oklch(color) ?? { l: 0, c: 0 }

function hexOf({ l, c, h }: Lch): string {
  const lightness = Math.min(1, Math.max(0, l))
  return formatHex(clampChroma({ mode: 'oklch', l: lightness, c, h }, 'oklch'))
}

const mix = (from: string, to: string, share: number): string =>
  formatHex(interpolate([from, to], 'oklab')(share))

const isReadable = (color: string, grounds: string[], least = TEXT): boolean =>
  grounds.every((ground) => wcagContrast(color, ground) >= least)

/** The nearest colour of the same hue that stands out from every ground, going towards `end`. */
function readable(color: string, grounds: string[], end: string, least = TEXT): string {
  const start = lchOf(color)
  const distance = lchOf(end).l - start.l
  const STEPS = 100
  for (let step = 0; step < STEPS; step++) {
    const tried = step === 0 ? color : hexOf({ ...start, l: start.l + (distance * step) / STEPS })
    if (isReadable(tried, grounds, least)) return tried
  }
  return end
}

/** Black or white can be read on any colour, so only the ink and the accent ever need correcting. */
function hasLightInk({ background, ink }: BrandColors): boolean {
  if (isReadable(ink, [background])) return wcagLuminance(ink) > wcagLuminance(background)
  return wcagContrast(background, 'white') > wcagContrast(background, 'black')
}

export interface Theme {
  isDark: boolean
  shades: Shades
}

/** Every text colour has AA contrast on each `bg` but the inverted one, and on each `subtle`. */
export function deriveShades(colors: BrandColors): Theme {
  const isDark = hasLightInk(colors)
  const [inkEnd, towardsInk] = isDark ? ['#ffffff', 1] : ['#000000', -1]
  const bg = colors.background
  const fg = readable(colors.ink, [bg], inkEnd)
  const ground = lchOf(bg)

  /** A step from the page towards the ink, or away from it where that would drown the ink. */
  function surface(step: number, tint?: Lch): string {
    // A faint tint deepens with each step, or the greys of a cream page would look dirty.
    const deeper = ground.c + Math.min(ground.c, 0.0075) * Math.sqrt(Math.abs(step) / 0.033)
    const hue = tint ?? { c: isDark ? ground.c : deeper, h: ground.h }
    // Near black, the same step can't be seen.
    const from = isDark ? Math.max(ground.l, 0.16) : ground.l
    const tries = [step, -step].map((each) => hexOf({ ...hue, l: from + towardsInk * each }))
    return tries.find((each) => isReadable(fg, [each])) ?? bg
  }

  function wash(color: string, strength = 0.03): string {
    const { l, c, h } = lchOf(color)
    return surface(isDark ? 0.08 : 0.04, { l, h, c: Math.min(c, strength) })
  }

  const surfaces = {
    'bg-panel': isDark ? surface(0.025) : mix(bg, '#ffffff', 0.75),
    'bg-subtle': surface(isDark ? 0.05 : 0.033),
    'bg-muted': surface(isDark ? 0.09 : 0.062),
    'accent-subtle': wash(colors.accent, isDark ? 0.04 : 0.02),
    'success-subtle': wash(STATUSES.success),
    'warning-subtle': wash(STATUSES.warning),
    'danger-subtle': wash(STATUSES.danger),
    'info-subtle': wash(STATUSES.info),
  }
  const grounds = [bg, ...Object.values(surfaces)]
  const text = (color: string): string => readable(color, grounds, inkEnd)
  const status = (color: string): string =>
    text(isDark ? hexOf({ ...lchOf(color), l: 0.78 }) : color)
  const accent = text(colors.accent)

  // Inverted, a dark shop's footer would glare.
  const [footer, footerFg] = isDark ? [surfaces['bg-panel'], fg] : [fg, bg]

  const shades = {
    ...surfaces,
    bg,
    fg,
    accent,
    footer,
    'bg-inverted': fg,
    'bg-backdrop': isDark ? '#000000a6' : `${fg}80`,
    'fg-inverted': bg,
    'fg-muted': text(mix(fg, bg, isDark ? 0.27 : 0.33)),
    border: surface(isDark ? 0.13 : 0.088),
    'border-emphasized': readable(mix(fg, bg, 0.54), grounds, inkEnd, OUTLINE),
    'footer-fg': footerFg,
    'footer-muted': readable(mix(footerFg, footer, 0.25), [footer], footerFg),
    'footer-border': mix(footer, footerFg, 0.18),
    'accent-emphasized': text(mix(accent, inkEnd, isDark ? 0.3 : 0.14)),
    success: status(STATUSES.success),
    warning: status(STATUSES.warning),
    danger: status(STATUSES.danger),
    info: status(STATUSES.info),
  }
  return { isDark, shades }
}

/** What is shown in place of each choice that could not be read. */
export function corrections(colors: BrandColors): Partial<BrandColors> {
  const { fg, accent } = deriveShades(colors).shades
  return { ...(fg !== colors.ink && { ink: fg }), ...(accent !== colors.accent && { accent }) }
}

/** For a printer, which leaves the background out. */
export function onPaper(colors: BrandColors): BrandColors {
  const ink = hasLightInk(colors) ? '#000000' : colors.ink
  return { ...colors, background: '#ffffff', ink }
}
