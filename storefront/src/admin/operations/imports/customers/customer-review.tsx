import {
  ADDRESS_COLUMNS,
  ADDRESS_GROUPS,
  PERSON_FIELDS,
  REPEATABLE_FIELDS,
  type CustomerField,
  type CustomerImport,
  type CustomerPreview,
  type PreviewCustomer,
} from '@vitrina/shared/operations/customer-import'
import type { ChangeValue, ImportChange } from '@vitrina/shared/operations/import-views'
import { displayPhone } from '@vitrina/shared/people/phone-links'
import type { ReactElement } from 'react'
import { Muted, Panel } from '~/admin/ui/panel'
import { SendFailure } from '~/admin/ui/send-failure'
import { useSend } from '~/forms/use-send'
import { useLocale } from '~/lib/use-locale'
import { useT, type Translate } from '~/lib/use-t'
import type { FieldChoice } from '../column-mapping'
import { Figures } from '../figures'
import { ItemList, type WordedChange } from '../item-list'
import { Review } from '../review'
import { StartButton } from '../start-button'
import { useReview, type ChosenFileProps, type FileReview } from '../use-review'
import { customerImportPath, type CustomerChoices, type OnImport } from './customer-import-api'

function fieldChoices(t: Translate): FieldChoice<CustomerField>[] {
  const ofPerson = PERSON_FIELDS.map((field) => ({
    field,
    label: t(`customerImport.field.${field}`),
  }))
  const ofAddresses = ADDRESS_GROUPS.flatMap((group) =>
    ADDRESS_COLUMNS.map((column) => {
      const isName = column === 'firstName' || column === 'lastName'
      const part = t(isName ? `customerImport.field.${column}` : `customers.address.${column}`)
      return {
        field: `${group}.${column}` as const,
        label: t(`customerImport.group.${group}`, { part }),
      }
    }),
  )
  return [...ofPerson, ...ofAddresses].map((choice) => ({
    ...choice,
    repeats: REPEATABLE_FIELDS.includes(choice.field),
  }))
}

function CustomerItems({ preview }: { preview: CustomerPreview }): ReactElement {
  const t = useT()

  function factsOf(customer: PreviewCustomer): (string | false | null | undefined)[] {
    const { action, email, phone, addresses, marketing } = customer
    const contact = [email, phone && displayPhone(phone)]
    if (action !== 'create') return contact
    return [...contact, ...addresses, marketing && t('customers.marketing.yes')]
  }

  function wordChange({ field, from, to }: ImportChange): WordedChange {
    function word(value: ChangeValue): string | null {
      if (typeof value === 'boolean') return t(value ? 'import.cell.yes' : 'import.cell.no')
      return value === null ? null : displayPhone(String(value))
    }
    const known = PERSON_FIELDS.find((name) => name === field)
    const label = t(known ? `customerImport.field.${known}` : 'customers.address')
    return { label, from: word(from), to: word(to) }
  }

  return (
    <ItemList
      preview={preview}
      wording="customerImport"
      factsOf={factsOf}
      wordChange={wordChange}
      codesOf={({ email, phone }) => [email, phone]}
    />
  )
}

type ConfirmProps = {
  review: FileReview<CustomerPreview, CustomerChoices>
  totals: CustomerPreview['totals']
  onImported: OnImport
}

function Confirm({
  review: { file, choices, isStale },
  totals,
  onImported,
}: ConfirmProps): ReactElement {
  const t = useT()
  const language = useLocale()
  const { send, isBusy, failure } = useSend(
    async (api) => {
      const path = customerImportPath('', language, choices)
      onImported(await api<CustomerImport>(path, { body: file.content }))
    },
    { staysBusy: true },
  )

  return (
    <Panel title={t('importScreen.summary')}>
      <Figures wording="customerImport" {...totals} />
      <Muted>
        {t('customerImport.consenting', { count: totals.consenting })} {t('customerImport.quiet')}
      </Muted>
      <SendFailure failure={failure} title="customerImport.failed" />
      <StartButton
        wording="customerImport"
        count={totals.create + totals.update}
        isBlocked={totals.errors > 0 && !choices.skipErrors}
        isStale={isStale}
        isBusy={isBusy}
        onStart={send}
      />
    </Panel>
  )
}

type CustomerReviewProps = ChosenFileProps & { onImported: OnImport }

export function CustomerReview({ onImported, ...chosen }: CustomerReviewProps): ReactElement {
  const t = useT()
  const review = useReview<CustomerPreview, CustomerChoices>(chosen, customerImportPath)
  return (
    <Review review={review} wording="customerImport">
      {(preview) => ({
        confirm: <Confirm review={review} totals={preview.totals} onImported={onImported} />,
        details: <CustomerItems preview={preview} />,
        fields: fieldChoices(t),
      })}
    </Review>
  )
}
