import { Flex } from '@chakra-ui/react'
import { MAX_OPTIONS, optionKind } from '@vitrina/shared/catalog/catalog-terms'
import { useState, type ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Button } from '~/ui/button'
import { PlusIcon } from '~/ui/icons'
import { variantName, type Choices } from './choices'
import { OtherOptions } from './other-options'
import type { ProductDraft, SectionProps } from './product-draft'
import { Section } from './section'
import { ValuePicker } from './value-picker'
import { withEveryCombination } from './variant-grid'
import { VariantRows } from './variant-rows'

type VariantsSectionProps = SectionProps & {
  choices: Choices
  reloadChoices: () => Promise<unknown>
}

function withFirstPrice({ variants }: ProductDraft): Partial<ProductDraft> {
  return { variants: variants.map((variant) => ({ ...variant, price: variants[0]?.price ?? '' })) }
}

export function VariantsSection({ reloadChoices, ...section }: VariantsSectionProps): ReactElement {
  const t = useT()
  const { draft, edit, choices } = section
  const [otherOptions, setOtherOptions] = useState(draft.options)
  const [showsOptions, setShowsOptions] = useState(false)
  const [showsExtras, setShowsExtras] = useState(
    draft.variants.some(({ compareAtPrice, isTracked }) => compareAtPrice || !isTracked),
  )

  const hasRoom = draft.options.length < MAX_OPTIONS
  const offered = choices.options.filter(
    ({ id, key }) =>
      draft.options.includes(id) ||
      (hasRoom && (optionKind(key) !== 'other' || otherOptions.includes(id))),
  )
  const complete = withEveryCombination(draft, choices.options)
  const toDelete = draft.dropped
    .filter(({ id }) => id)
    .map(({ optionValues }) => variantName(optionValues, choices))

  return (
    <Section title={t('productForm.priceAndStock')}>
      {showsOptions ? (
        <>
          {offered.map((option) => (
            <ValuePicker key={option.id} {...{ draft, edit, option, reloadChoices }} />
          ))}
          {hasRoom && (
            <OtherOptions
              options={choices.options}
              offered={offered}
              onOffer={(id) => setOtherOptions((ids) => [...ids, id])}
              reloadChoices={reloadChoices}
            />
          )}
        </>
      ) : (
        <Button variant="outline" justifySelf="start" onClick={() => setShowsOptions(true)}>
          <PlusIcon size={16} />
          {t('productForm.showOptions')}
        </Button>
      )}
      <VariantRows {...section} showsExtras={showsExtras} />
      {toDelete.length > 0 && (
        <Alert tone="warning">{t('productForm.willDelete', { names: toDelete.join(', ') })}</Alert>
      )}
      <Flex wrap="wrap" columnGap="6" my="-2">
        <Button
          variant="link"
          px="0"
          aria-expanded={showsExtras}
          onClick={() => setShowsExtras(!showsExtras)}
        >
          {t('productForm.showExtras')}
        </Button>
        {new Set(draft.variants.map(({ price }) => price)).size > 1 && (
          <Button variant="link" px="0" onClick={() => edit(withFirstPrice)}>
            {t('productForm.samePrice')}
          </Button>
        )}
        {complete.variants.length > draft.variants.length && (
          <Button variant="link" px="0" onClick={() => edit(() => complete)}>
            {t('productForm.addMissing')}
          </Button>
        )}
      </Flex>
    </Section>
  )
}
