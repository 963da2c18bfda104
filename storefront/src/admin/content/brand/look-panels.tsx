import { chakra } from '@chakra-ui/react'
import {
  BRAND_COLORS,
  CORNERS,
  FONT_PAIRS,
  isSameColors,
  PALETTES,
  PICTURE_RATIOS,
  RADII,
  RATIO_SIDES,
  type BrandColors,
  type FontPair,
} from '@vitrina/shared/content/brand'
import { corrections } from '@vitrina/shared/content/shades'
import type { ReactElement } from 'react'
import { Muted, Panel } from '~/admin/ui/panel'
import { RadioGrid } from '~/admin/ui/radio-grid'
import { useShopName } from '~/lib/site-context'
import { useT } from '~/lib/use-t'
import { declarePair, FONTS } from '~/theme/fonts'
import { Swatch } from '~/ui/swatch'
import { ColorField } from './color-field'
import type { BrandForm } from './use-brand-form'

type PanelProps = { form: BrandForm }

const PALETTE_NAMES = Object.keys(PALETTES) as (keyof typeof PALETTES)[]

function PaletteSample({ background, ink, accent }: BrandColors): ReactElement {
  return (
    <chakra.span
      display="flex"
      alignItems="center"
      justifyContent="center"
      gap="1"
      boxSize="full"
      borderWidth="1px"
      borderRadius="sm"
      style={{ background }}
    >
      <Swatch color={ink} size="5" />
      <Swatch color={accent} size="5" />
    </chakra.span>
  )
}

export function ColorsPanel({ form }: PanelProps): ReactElement {
  const t = useT()
  const { colors } = form.brand
  const corrected = corrections(colors)
  return (
    <Panel title={t('brand.colors')}>
      <RadioGrid
        legend={t('brand.palette')}
        columns={4}
        choices={PALETTE_NAMES.map((value) => ({
          value,
          label: t(`brand.palette.${value}`),
          sample: <PaletteSample {...PALETTES[value]} />,
        }))}
        value={PALETTE_NAMES.find((name) => isSameColors(PALETTES[name], colors))}
        onChange={(name) => form.change(PALETTES[name])}
      />
      <Muted>{t('brand.colors.hint')}</Muted>
      {BRAND_COLORS.map((name) => (
        <ColorField key={name} name={name} form={form} correction={corrected[name]} />
      ))}
    </Panel>
  )
}

function FontSample({ pair }: { pair: FontPair }): ReactElement {
  const t = useT()
  const { heading, body } = declarePair(pair)
  return (
    <chakra.span display="grid" maxW="full">
      <style>{heading.faces + body.faces}</style>
      <chakra.span
        fontSize="xl"
        truncate
        style={{ fontFamily: heading.stack, fontWeight: FONTS[pair].heading.weight }}
      >
        {useShopName()}
      </chakra.span>
      <chakra.span fontSize="sm" color="fg.muted" truncate style={{ fontFamily: body.stack }}>
        {t('brand.fonts.sample')}
      </chakra.span>
    </chakra.span>
  )
}

const Shape = chakra('span', {
  base: { bg: 'accent.subtle', border: '1.5px solid {colors.accent}' },
})

export function StylePanel({ form: { brand, change } }: PanelProps): ReactElement {
  const t = useT()
  return (
    <Panel title={t('brand.style')}>
      <RadioGrid
        legend={t('brand.fonts')}
        columns={2}
        choices={FONT_PAIRS.map((value) => ({
          value,
          label: t(`brand.fonts.${value}`),
          sample: <FontSample pair={value} />,
        }))}
        value={brand.fonts}
        onChange={(fonts) => change({ fonts })}
      />
      <RadioGrid
        legend={t('brand.corners')}
        columns={4}
        choices={CORNERS.map((value) => {
          const [top, bottom] = [Math.min(RADII[value].arch, 20), RADII[value].md]
          const borderRadius = `${top}px ${top}px ${bottom}px ${bottom}px`
          const sample = <Shape w="10" h="12" style={{ borderRadius }} />
          return { value, label: t(`brand.corners.${value}`), sample }
        })}
        value={brand.corners}
        onChange={(corners) => change({ corners })}
      />
      <RadioGrid
        legend={t('brand.ratio')}
        columns={4}
        choices={PICTURE_RATIOS.map((value) => {
          const [width, height] = RATIO_SIDES[value]
          const scale = 48 / Math.max(width, height)
          const sample = <Shape style={{ width: width * scale, height: height * scale }} />
          return { value, label: t(`brand.ratio.${value}`), sample }
        })}
        value={brand.ratio}
        onChange={(ratio) => change({ ratio })}
      />
    </Panel>
  )
}
