import type { StaffSettings } from '@vitrina/shared/operations/settings-views'
import type { ReactElement } from 'react'
import { PostalCodes } from '../operations/imports/postal-codes'
import { MethodList } from '../sales/shipping/method-list'
import { TryAddress } from '../sales/shipping/try-address'
import { Allowed } from '../session/allowed'
import { SettingsScreen } from '../settings/settings-screen'

function Shipping({ settings }: { settings: StaffSettings }): ReactElement {
  return (
    <>
      <MethodList />
      <TryAddress defaultWeight={settings.values.shipping.defaultWeight} />
      <PostalCodes />
    </>
  )
}

export default function Settings(): ReactElement {
  return (
    <Allowed to="settings">
      <SettingsScreen above={{ shipping: Shipping }} />
    </Allowed>
  )
}
