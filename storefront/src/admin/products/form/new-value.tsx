import { Grid } from '@chakra-ui/react'
import { LOCALES } from '@vitrina/shared/i18n/locales'
import { useState, type ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { TextField } from '~/ui/text-field'
import type { OptionChoice } from './choices'
import { ensureValue, lookalikeValue } from './ensure-choices'
import { InlineForm } from './inline-form'

const FIRST_SWATCH = '#b4532a'

type NewValueProps = {
  option: OptionChoice
  onAdded: (id: string) => Promise<void>
  onClose: () => void
}

export function NewValue({ option, onAdded, onClose }: NewValueProps): ReactElement {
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
      onAdd={async () => onAdded(await ensureValue(option, label, swatch))}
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
