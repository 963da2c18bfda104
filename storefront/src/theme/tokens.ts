import { defineSemanticTokens, defineTokens } from '@chakra-ui/react'

type Scale = Record<string, { value: string }>

const scale = (values: Record<string, string>): Scale =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value }]))

/** Tokens whose values are the brand's, which look-css.ts puts in each page. */
const branded = (prefix: string, names: string[]): Scale =>
  scale(
    Object.fromEntries(
      names.map((name) => [name, `var(--${prefix}${name === 'DEFAULT' ? '' : `-${name}`})`]),
    ),
  )

const STEPS = [
  0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 16, 18, 20, 24, 28, 32, 36, 40, 44,
  48, 56, 64, 72, 80, 96,
]
const spacing = scale(Object.fromEntries(STEPS.map((step) => [step, `${step / 4}rem`])))

export const breakpoints = { sm: '480px', md: '768px', lg: '1024px', xl: '1280px' }

export const tokens = defineTokens({
  spacing,
  sizes: {
    ...spacing,
    ...scale({ full: '100%', touch: '2.75rem', header: '4.5rem', prose: '62ch', page: '86rem' }),
    ...scale({ xs: '20rem', sm: '24rem', md: '28rem', lg: '32rem', xl: '36rem', '2xl': '42rem' }),
    ...scale({ '3xl': '48rem', '4xl': '56rem', '5xl': '64rem', '6xl': '72rem' }),
  },
  fonts: {
    ...branded('font', ['heading', 'body']),
    ...scale({ mono: 'ui-monospace, Menlo, Consolas, monospace' }),
  },
  fontSizes: {
    ...scale({ '2xs': '0.6875rem', xs: '0.75rem', sm: '0.875rem', md: '1rem', lg: '1.125rem' }),
    ...scale({ xl: '1.25rem', '2xl': '1.5rem', '3xl': '1.875rem', '4xl': '2.25rem' }),
  },
  fontWeights: {
    ...scale({ normal: '400', medium: '500', semibold: '600', bold: '700' }),
    ...scale({ heading: 'var(--font-heading-weight)' }),
  },
  radii: {
    ...branded('radius', ['sm', 'md', 'lg', 'xl', 'pill', 'arch']),
    ...scale({ full: '9999px' }),
  },
  aspectRatios: branded('ratio', ['product']),
  shadows: scale({ raised: '0 12px 40px -8px rgb(0 0 0 / 0.2)' }),
  durations: scale({ fast: '150ms', moderate: '250ms', slow: '600ms' }),
  easings: scale({ settle: 'cubic-bezier(0.2, 0.7, 0.2, 1)' }),
  zIndex: { sticky: { value: 10 }, header: { value: 20 }, toast: { value: 30 } },
})

const COLORS = {
  bg: ['panel', 'subtle', 'muted', 'inverted', 'backdrop'],
  fg: ['muted', 'inverted'],
  border: ['emphasized'],
  footer: ['fg', 'muted', 'border'],
  accent: ['emphasized', 'subtle'],
  success: ['subtle'],
  warning: ['subtle'],
  danger: ['subtle'],
  info: ['subtle'],
}

/** `deriveShades` says which of them can be read on which. */
export const semanticTokens = defineSemanticTokens({
  colors: Object.fromEntries(
    Object.entries(COLORS).map(([name, shades]) => [
      name,
      branded(`color-${name}`, ['DEFAULT', ...shades]),
    ]),
  ),
})
