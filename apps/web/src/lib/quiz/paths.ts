function query(name: string, value: string): string {
  return new URLSearchParams({ [name]: value }).toString();
}

export function setUpPath(pack: string): `/quiz/?${string}` {
  return `/quiz/?${query('pack', pack)}`;
}

export function hostPath(id: string): `/quiz/host/?${string}` {
  return `/quiz/host/?${query('id', id)}`;
}

export function reportPath(id: string): `/quiz/report/?${string}` {
  return `/quiz/report/?${query('id', id)}`;
}

export function classPath(name: string): `/quiz/class/?${string}` {
  return `/quiz/class/?${query('name', name)}`;
}
