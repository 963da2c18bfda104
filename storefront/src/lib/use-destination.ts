import { useLocation, useNavigation, type Location } from 'react-router-dom'

/** The address that is loading, or else the one on screen. */
export function useDestination(): Location {
  const shown = useLocation()
  return useNavigation().location ?? shown
}
