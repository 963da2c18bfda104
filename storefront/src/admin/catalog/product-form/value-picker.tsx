import { Box, chakra, Flex, Grid } from '@chakra-ui/react'
import { LOCALES } from '@vitrina/shared/i18n/locales'
import { fold } from '@vitrina/shared/platform/slugify'
import { useState, type ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { Button } from '~/ui/button'
import { PlusIcon } from '~/ui/icons'
import { Swatch } from '~/ui/swatch'
import { Input, TextField } from '~/ui/text-field'
import type { OptionChoice } from './choices'
import { ensureValue, lookalikeValue } from './ensure-choices'
import { InlineForm } from './inline-form'
import type { SectionProps } from './product-draft'
import { chosenValues, withoutValue, withValue } from './variant-grid'

const FIRST_SWATCH = '#b4532a'

type NewValueProps = {
  option: OptionChoice
  onAdded: (id: string) => Promise<void>
  onClose: () => void
}

function NewValue({ option, onAdded, onClose }: NewValueProps): ReactElement {
  const t = useT()
  const [label, setLabel] = useState({ es: '', en: '' })
  const [swatch, setSwatch] = useState(option.key === 'color' ? FIRST_SWATCH : undefined)

  const lookalike = lookalikeValue(option, label)
  const mistake = lookalike
    ? t('productForm.valueExists', { name: lookalike.label })
    : !(label.es + label.en).trim() && t('productForm.nameNeeded')

  return (
    <InlineForm
      mistake={mistake}
      onAdd={async (api) => onAdded(await ensureValue(api, option, label, swatch))}
      onClose={onClose}
    >
      <Grid templateColumns={{ md: '1fr 1fr 6rem' }} gap="3">
        {LOCALES.map((locale) => (
          <TextField
            key={locale}
            label={t(`productForm.value.${locale}`, { option: option.name })}
            value={label[locale]}
            onChange={({ target }) => setLabel({ ...label, [locale]: target.value })}
          />
        ))}
        {swatch && (
          <TextField
            label={t('productForm.swatch')}
            type="color"
            p="1"
            value={swatch}
            onChange={({ target }) => setSwatch(target.value)}
          />
        )}
      </Grid>
    </InlineForm>
  )
}

const PRESSED = {
  bg: 'accent.subtle!',
  borderColor: 'accent!',
  boxShadow: '0 0 0 1px {colors.accent}',
}

/** With more values than this, the rest are found by typing. */
const MOST_SHOWN = 24

type ValuePickerProps = Omit<SectionProps, 'problems'> & {
  option: OptionChoice
  reloadChoices: () => Promise<unknown>
}

export function ValuePicker({
  draft,
  edit,
  option,
  reloadChoices,
}: ValuePickerProps): ReactElement {
  const t = useT()
  const [isAdding, setAdding] = useState(option.values.length === 0)
  const chosen = chosenValues(draft, option.values)
  const [typed, setTyped] = useState('')
  const words = fold(typed).split(/\s+/)
  const found = option.values.filter(({ label }) =>
    words.every((word) => fold(label).includes(word)),
  )
  const offered = found.slice(0, MOST_SHOWN)
  const shown = option.values.filter((value) => chosen.includes(value) || offered.includes(value))
  const unseen = found.filter((value) => !shown.includes(value)).length
  const searchLabel = t('productForm.searchValues', { option: option.name })

  async function choose(id: string): Promise<void> {
    await reloadChoices()
    edit((current) => withValue(current, option, id))
  }

  return (
    <chakra.fieldset minW="0">
      <chakra.legend mb="2" fontSize="sm" fontWeight="medium">
        {option.name}
      </chakra.legend>
      {option.values.length > MOST_SHOWN && (
        <Box mb="2">
          <Input
            type="search"
            aria-label={searchLabel}
            placeholder={searchLabel}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
            // Enter would save the whole product.
            onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
          />
          <chakra.p role="status" mt="1.5" fontSize="sm" color="fg.muted">
            {found.length === 0 && t('productForm.searchValues.none', { text: typed })}
            {unseen > 0 && t('productForm.searchValues.more', { count: unseen })}
          </chakra.p>
        </Box>
      )}
      <Flex wrap="wrap" gap="1.5">
        {shown.map((value) => {
          const isChosen = chosen.includes(value)
          const toggle = isChosen ? withoutValue : withValue
          return (
            <Button
              key={value.id}
              variant="outline"
              size="sm"
              minW="touch"
              px="2.5"
              aria-pressed={isChosen}
              _pressed={PRESSED}
              onClick={() => edit((current) => toggle(current, option, value.id))}
            >
              {value.swatch && <Swatch color={value.swatch} size="4" />}
              {value.label}
            </Button>
          )
        })}
        <Button
          variant="ghost"
          size="sm"
          aria-expanded={isAdding}
          onClick={() => setAdding(!isAdding)}
        >
          <PlusIcon size={16} />
          {t('productForm.newValue', { kind: option.key })}
        </Button>
      </Flex>
      {isAdding && <NewValue option={option} onAdded={choose} onClose={() => setAdding(false)} />}
    </chakra.fieldset>
  )
}
