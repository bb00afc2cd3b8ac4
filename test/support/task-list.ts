/** A task list from titles or entries. Ids are T1, T2 and so on. */
export function taskList(...tasks: (string | object)[]): string {
  const entries = tasks.map((task, index) => ({
    id: `T${index + 1}`,
    title: `Task number ${index + 1}`,
    passes: false,
    ...(typeof task === "string" ? { title: task } : task),
  }));
  return `${JSON.stringify(entries, null, 2)}\n`;
}
