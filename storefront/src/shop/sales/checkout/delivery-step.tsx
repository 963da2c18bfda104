import { stateOfPostalCode } from '@vitrina/shared/people/postal-codes'
import { STATE_NAMES } from '@vitrina/shared/people/states'
import type { ReactElement } from 'react'
import { AddressGroup, PostalCodeField, StreetFields } from '~/forms/address-fields'
import { usePostalPlace, type AddressForm } from '~/forms/address-form'
import { StateQuestion } from '~/forms/state-question'
import { useT } from '~/lib/use-t'
import { Button } from '~/ui/button'
import { TextLink } from '~/ui/text-link'
import type { PricedCart } from '../cart/use-quote'
import { DeliveryOptions } from './delivery-options'
import { SavedAddresses } from './saved-addresses'
import type { AddressChoice } from './use-address-choice'
import type { Delivery } from './use-delivery'

function Destination({ form, isNeeded }: { form: AddressForm; isNeeded: boolean }): ReactElement {
  const t = useT()
  const state = form.postalCode && stateOfPostalCode(form.postalCode)
  const municipality = usePostalPlace(form.postalCode)?.municipality
  const place = [municipality, state && STATE_NAMES[state]].filter(Boolean).join(', ')
  return (
    <PostalCodeField
      form={form}
      required={isNeeded}
      hint={place || t('checkout.postalCode.hint')}
    />
  )
}

type DeliveryStepProps = {
  priced: PricedCart
  delivery: Delivery
  choice: AddressChoice
  form: AddressForm
  /** Why the shop refused the saved address. */
  problem: string | undefined
  /** Present while the postal code and the state disagree, and the buyer hasn't answered. */
  onKeepState: (() => void) | undefined
}

/** Where it goes, then how, then the rest of the address. */
export function DeliveryStep(props: DeliveryStepProps): ReactElement {
  const { priced, delivery, choice, form, problem, onKeepState } = props
  const { saved } = choice
  const t = useT()
  const { isShipped } = delivery
  const keep = (
    <Button variant="outline" size="sm" onClick={onKeepState}>
      {t('checkout.state.keep')}
    </Button>
  )
  return (
    <>
      <SavedAddresses
        addresses={choice.addresses}
        value={choice.addressId}
        problem={problem}
        onChange={choice.choose}
      />
      {saved && onKeepState && (
        <StateQuestion address={saved}>
          {keep}
          <TextLink to="/account?section=addresses">{t('checkout.address.edit')}</TextLink>
        </StateQuestion>
      )}
      {(choice.ships || isShipped) && !saved && <Destination form={form} isNeeded={isShipped} />}
      <DeliveryOptions priced={priced} value={delivery.method} onChange={delivery.choose} />
      {isShipped && !saved && (
        <AddressGroup>
          <StreetFields form={form}>
            {onKeepState && (
              <StateQuestion address={form} onFix={(state) => form.write('state', state)}>
                {keep}
              </StateQuestion>
            )}
          </StreetFields>
        </AddressGroup>
      )}
    </>
  )
}
