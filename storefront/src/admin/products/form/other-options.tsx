import { Flex, Grid } from '@chakra-ui/react'
import { LOCALES } from '@vitrina/shared/i18n/locales'
import { useState, type ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { Button } from '~/ui/button'
import { PlusIcon } from '~/ui/icons'
import { TextField } from '~/ui/text-field'
import type { OptionChoice } from './choices'
import { ensureOption } from './ensure-choices'
import { InlineForm } from './inline-form'

type OtherOptionsProps = {
  options: OptionChoice[]
  offered: OptionChoice[]
  onOffer: (id: string) => void
  reloadChoices: () => Promise<unknown>
}

/** Brings up one of the shop's other options, such as scent, or makes a new one. */
export function OtherOptions(props: OtherOptionsProps): ReactElement {
  const { options, offered, onOffer, reloadChoices } = props
  const t = useT()
  const [name, setName] = useState<{ es: string; en: string } | null>(null)

  async function add(names: NonNullable<typeof name>): Promise<void> {
    onOffer(await ensureOption(options, names))
    await reloadChoices()
  }

  return (
    <div>
      <Flex wrap="wrap" gap="1.5">
        {options
          .filter((option) => !offered.includes(option))
          .map(({ id, name }) => (
            <Button key={id} variant="outline" size="sm" onClick={() => onOffer(id)}>
              <PlusIcon size={16} />
              {name}
            </Button>
          ))}
        <Button
          variant="outline"
          size="sm"
          aria-expanded={name !== null}
          onClick={() => setName(name ? null : { es: '', en: '' })}
        >
          <PlusIcon size={16} />
          {t('productForm.newOption')}
        </Button>
      </Flex>
      {name && (
        <InlineForm
          mistake={!(name.es + name.en).trim() && t('productForm.nameNeeded')}
          onAdd={() => add(name)}
          onClose={() => setName(null)}
        >
          <Grid templateColumns={{ md: '1fr 1fr' }} gap="3">
            {LOCALES.map((locale) => (
              <TextField
                key={locale}
                label={t(`productForm.option.${locale}`)}
                hint={locale === 'es' && t('productForm.optionHint')}
                value={name[locale]}
                onChange={({ target }) => setName({ ...name, [locale]: target.value })}
              />
            ))}
          </Grid>
        </InlineForm>
      )}
    </div>
  )
}
