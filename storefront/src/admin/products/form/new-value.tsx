import { Flex, Grid } from '@chakra-ui/react'
import { LOCALES } from '@vitrina/shared/i18n/locales'
import { slugify } from '@vitrina/shared/text/slugify'
import { useState, type KeyboardEvent, type ReactElement } from 'react'
import { useErrorMessage } from '~/lib/use-error-message'
import { useT } from '~/lib/use-t'
import { Button } from '~/ui/button'
import { FieldError } from '~/ui/field'
import { TextField } from '~/ui/text-field'
import { createValue, type OptionChoice } from './choices'

const FIRST_SWATCH = '#b4532a'

type NewValueProps = {
  option: OptionChoice
  onAdded: (id: string) => Promise<void>
  onClose: () => void
}

export function NewValue({ option, onAdded, onClose }: NewValueProps): ReactElement {
  const t = useT()
  const errorMessage = useErrorMessage()
  const [label, setLabel] = useState({ es: '', en: '' })
  const [swatch, setSwatch] = useState(option.key === 'color' ? FIRST_SWATCH : undefined)
  const [problem, setProblem] = useState('')
  const [isBusy, setBusy] = useState(false)

  async function add(): Promise<void> {
    const names = { es: label.es.trim(), en: label.en.trim() }
    const slugs = Object.values(names).filter(Boolean).map(slugify)
    if (slugs.length === 0) return setProblem(t('productForm.nameNeeded'))
    const known = option.values.find(
      (value) => slugs.includes(value.key) || slugs.includes(slugify(value.label)),
    )
    setBusy(true)
    try {
      await onAdded(known?.id ?? (await createValue(option.id, names, swatch)))
      onClose()
    } catch (error) {
      setProblem(errorMessage(error))
    }
    setBusy(false)
  }

  /** Enter would otherwise save the whole product. */
  function addOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return
    event.preventDefault()
    if (!isBusy) void add()
  }

  return (
    <Grid gap="3" mt="3" p="4" bg="bg.subtle" borderRadius="md">
      <Grid templateColumns={{ md: '1fr 1fr 6rem' }} gap="3">
        {LOCALES.map((locale) => (
          <TextField
            key={locale}
            label={t(`productForm.value.${locale}`, { option: option.name })}
            value={label[locale]}
            onChange={({ target }) => setLabel({ ...label, [locale]: target.value })}
            onKeyDown={addOnEnter}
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
      {problem && <FieldError>{problem}</FieldError>}
      <Flex gap="2">
        <Button size="sm" loading={isBusy} onClick={() => void add()}>
          {t('productForm.addValue')}
        </Button>
        <Button size="sm" variant="ghost" onClick={onClose}>
          {t('common.cancel')}
        </Button>
      </Flex>
    </Grid>
  )
}
