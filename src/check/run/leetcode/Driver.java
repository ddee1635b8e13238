
/** Calls a LeetCode solution with the arguments on standard input. */
class LeetCodeDriver {
    static String text;
    static int at;

    public static void main(String[] unused) throws Throwable {
        text = new String(System.in.readAllBytes()).replaceAll("\\w+ = |\\s", "");
        for (java.lang.reflect.Method method : Solution.class.getDeclaredMethods()) {
            if (method.getName().equals("@METHOD@")) {
                Object[] arguments = new Object[method.getParameterCount()];
                for (int index = 0; index < arguments.length; index++, at++) {
                    arguments[index] = read(method.getParameterTypes()[index]);
                }
                method.setAccessible(true);
                try {
                    System.out.println(method.invoke(new Solution(), arguments));
                } catch (java.lang.reflect.InvocationTargetException wrapper) {
                    throw wrapper.getCause();
                }
                return;
            }
        }
    }

    static Object read(Class<?> type) {
        if (type.isArray()) {
            java.util.List<Object> items = new java.util.ArrayList<>();
            while (text.charAt(at++) != ']') {
                items.add(read(type.getComponentType()));
            }
            Object array = java.lang.reflect.Array.newInstance(type.getComponentType(), items.size());
            for (int index = 0; index < items.size(); index++) {
                java.lang.reflect.Array.set(array, index, items.get(index));
            }
            return array;
        }
        int from = at;
        while (at < text.length() && text.charAt(at) != ',' && text.charAt(at) != ']') {
            at++;
        }
        String word = text.substring(from, at).replace("\"", "");
        return type == char.class ? (Object) word.charAt(0) : type == String.class ? word : (Object) Integer.valueOf(word);
    }
}
