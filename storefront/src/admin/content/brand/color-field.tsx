import { Box, ColorPicker, Flex, parseColor } from '@chakra-ui/react'
import { parseColor as readColor, type BrandColor } from '@vitrina/shared/content/brand'
import { useState, type ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { IconButton } from '~/ui/button'
import { Field } from '~/ui/field'
import { Swatch } from '~/ui/swatch'
import { Input } from '~/ui/text-field'
import type { BrandForm } from './use-brand-form'

const THUMB = {
  boxSize: '6',
  border: '3px solid {colors.bg.panel}',
  borderRadius: 'full',
  boxShadow: '0 0 0 1px {colors.fg}',
} as const

type MixerProps = { color: string; label: string; onChange: (color: string) => void }

function Mixer({ color, label, onChange }: MixerProps): ReactElement {
  const t = useT()
  // A grey's code has no hue, so the picker's own value is kept while it gives the same code.
  const [picked, setPicked] = useState(() => parseColor(color).toFormat('hsba'))
  const isCurrent = picked.toString('hex').toLowerCase() === color
  return (
    <ColorPicker.Root
      unstyled
      inline
      format="hsba"
      value={isCurrent ? picked : parseColor(color).toFormat('hsba')}
      onValueChange={({ value }) => {
        setPicked(value)
        onChange(value.toString('hex').toLowerCase())
      }}
      display="grid"
      gap="2"
      mt="2"
      px="3"
    >
      <ColorPicker.Area h="28">
        <ColorPicker.AreaBackground h="28" borderRadius="md" />
        <ColorPicker.AreaThumb {...THUMB} aria-label={t('brand.color.shade', { color: label })} />
      </ColorPicker.Area>
      <ColorPicker.ChannelSlider channel="hue" display="flex" alignItems="center" h="touch">
        <ColorPicker.ChannelSliderTrack w="full" h="4" borderRadius="full" />
        <ColorPicker.ChannelSliderThumb
          {...THUMB}
          transform="translate(-50%, -50%)"
          aria-label={t('brand.color.hue', { color: label })}
        />
      </ColorPicker.ChannelSlider>
    </ColorPicker.Root>
  )
}

type ColorFieldProps = { name: BrandColor; form: BrandForm; correction?: string }

export function ColorField({ name, form, correction }: ColorFieldProps): ReactElement {
  const t = useT()
  const [isMixing, setMixing] = useState(false)
  const label = t(`brand.color.${name}`)
  const color = form.brand.colors[name]
  // While what is typed is no colour, the correction is the saved one's.
  const isColor = readColor(form.typed(name)) !== null
  const change = (typed: string): void => form.change({ [name]: typed })

  return (
    <Box>
      <Field label={label} error={form.unreadable.includes(name) ? t('field.color') : undefined}>
        {(control) => (
          <Flex gap="2">
            <IconButton
              label={t('brand.color.mix', { color: label })}
              aria-expanded={isMixing}
              onClick={() => setMixing(!isMixing)}
            >
              <Swatch color={color} size="9" />
            </IconButton>
            <Input
              {...control}
              value={form.typed(name)}
              onChange={({ target }) => change(target.value)}
              autoCapitalize="none"
              spellCheck={false}
              fontFamily="mono"
            />
          </Flex>
        )}
      </Field>
      {isMixing && <Mixer color={color} label={label} onChange={change} />}
      <div role="status">
        {correction && isColor && (
          <Flex align="center" gap="3" mt="2" p="3" bg="warning.subtle" borderRadius="md">
            <Swatch color={correction} size="6" />
            {t('brand.color.corrected', { name, color: correction })}
          </Flex>
        )}
      </div>
    </Box>
  )
}
