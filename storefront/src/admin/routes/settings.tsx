import type { ReactElement } from 'react'
import { Allowed } from '../session/allowed'
import { SettingsScreen } from '../settings/settings-screen'

export default function Settings(): ReactElement {
  return (
    <Allowed to="settings">
      <SettingsScreen />
    </Allowed>
  )
}
