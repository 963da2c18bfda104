import { defineSemanticTokens, defineTokens } from '@chakra-ui/react'
import { withStandIns } from './fonts'

type Scale = Record<string, { value: string }>

const scale = (values: Record<string, string>): Scale =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value }]))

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
  fonts: scale({
    heading: `${withStandIns('Fraunces')}, Georgia, serif`,
    body: `${withStandIns('DM Sans')}, system-ui, sans-serif`,
    mono: 'ui-monospace, Menlo, Consolas, monospace',
  }),
  fontSizes: {
    ...scale({ '2xs': '0.6875rem', xs: '0.75rem', sm: '0.875rem', md: '1rem', lg: '1.125rem' }),
    ...scale({ xl: '1.25rem', '2xl': '1.5rem', '3xl': '1.875rem', '4xl': '2.25rem' }),
  },
  fontWeights: scale({ normal: '400', medium: '500', semibold: '600', bold: '700' }),
  radii: scale({ sm: '2px', md: '4px', lg: '8px', xl: '14px', full: '9999px' }),
  shadows: scale({ raised: '0 12px 40px -8px rgb(33 28 24 / 0.22)' }),
  durations: scale({ fast: '150ms', moderate: '250ms', slow: '600ms' }),
  easings: scale({ settle: 'cubic-bezier(0.2, 0.7, 0.2, 1)' }),
  zIndex: { sticky: { value: 10 }, header: { value: 20 }, toast: { value: 30 } },
})

/** Every text colour has AA contrast on `bg`, `bg.subtle`, `bg.panel` and its own `subtle`. */
export const semanticTokens = defineSemanticTokens({
  colors: {
    bg: scale({
      DEFAULT: '#FAF7F2',
      panel: '#FFFDFA',
      subtle: '#F2ECE2',
      muted: '#E9E1D4',
      inverted: '#211C18',
      backdrop: 'rgb(33 28 24 / 0.5)',
    }),
    fg: scale({ DEFAULT: '#211C18', muted: '#665C53', inverted: '#FAF7F2', dimmed: '#C4B9AC' }),
    border: scale({ DEFAULT: '#E2D9CB', emphasized: '#8F8377', inverted: '#453D36' }),
    accent: scale({ DEFAULT: '#A4472A', emphasized: '#86371F', subtle: '#F6E6DD' }),
    success: scale({ DEFAULT: '#2F6340', subtle: '#E3EEE1' }),
    warning: scale({ DEFAULT: '#7D5308', subtle: '#F9EDCF' }),
    danger: scale({ DEFAULT: '#A62A2A', subtle: '#FAE5E1' }),
    info: scale({ DEFAULT: '#2D5673', subtle: '#E2ECF1' }),
  },
})
