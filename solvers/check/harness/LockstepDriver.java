import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.StringTokenizer;

/**
 * Calls a learner's Java method for each case on standard input. Its arguments are the class, the
 * method and perhaps "record". solvers/check/session.h describes what it reads and writes.
 */
@SuppressWarnings("serial")
final class LockstepDriver {
    private static final PrintStream ANSWERS = System.out;
    private static boolean records;

    public static void main(String[] arguments) throws Throwable {
        BufferedReader cases = new BufferedReader(new InputStreamReader(System.in));
        System.setOut(System.err);
        System.setIn(new ByteArrayInputStream(new byte[0]));
        records = arguments.length > 2;
        Class<?> owner = Class.forName(arguments[0]);
        Method entry = null;
        for (Method method : owner.getDeclaredMethods()) {
            if (method.getName().equals(arguments[1]) && method.getParameterCount() == 2
                    && (entry == null || method.getParameterTypes()[0] == String[].class))
                entry = method;
        }
        entry.setAccessible(true);
        for (String line; (line = cases.readLine()) != null;) {
            List<String> words = words(line);
            String last = words(cases.readLine()).get(0);
            Class<?> wanted = entry.getParameterTypes()[0];
            Object list = wanted.isArray() ? words.toArray(new String[0])
                    : wanted.isInstance(words) ? words : new java.util.HashSet<>(words);
            long began = System.nanoTime();
            try {
                boolean isStatic = Modifier.isStatic(entry.getModifiers());
                Object answer = entry.invoke(isStatic ? null : make(owner), list, last);
                long spent = (System.nanoTime() - began) / 1000;
                ANSWERS.println(new StringBuilder("= ").append(spent).append(' ').append(answer));
            } catch (InvocationTargetException error) {
                throw error.getCause();
            }
        }
    }

    private static List<String> words(String line) {
        List<String> words = new java.util.ArrayList<>();
        for (StringTokenizer each = new StringTokenizer(line, "[\",]"); each.hasMoreTokens();)
            words.add(each.nextToken());
        return words;
    }

    private static Object make(Class<?> type) throws ReflectiveOperationException {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Constructor<?> maker = isInner ? type.getDeclaredConstructor(type.getEnclosingClass())
                : type.getDeclaredConstructor();
        maker.setAccessible(true);
        return isInner ? maker.newInstance(make(type.getEnclosingClass())) : maker.newInstance();
    }

    private static void spell(StringBuilder line, Object item, int depth) {
        if (item instanceof CharSequence || item instanceof char[]) {
            String text = item instanceof char[] ? new String((char[]) item) : item.toString();
            line.append(text.length() < 9 ? " '" : " ?").append(text.length() < 9 ? text : "");
        } else if (item instanceof Number) {
            line.append(" #").append(item);
        } else if (item == null || depth > 1) {
            line.append(" ?");
        } else if (item instanceof int[] && ((int[]) item).length == 4) {
            line.append(" '");
            for (int digit : (int[]) item)
                line.append(digit);
        } else if (item.getClass().isArray()) {
            for (int at = 0; at < Math.min(6, Array.getLength(item)); at++)
                spell(line, Array.get(item, at), depth + 1);
        } else if (item instanceof java.util.Map.Entry) {
            spell(line, ((java.util.Map.Entry<?, ?>) item).getKey(), depth + 1);
            spell(line, ((java.util.Map.Entry<?, ?>) item).getValue(), depth + 1);
        } else {
            for (Field field : item.getClass().getDeclaredFields()) {
                try {
                    field.setAccessible(true);
                    spell(line, field.get(item), depth + 2);
                } catch (IllegalAccessException | RuntimeException closed) {
                    line.append(" ?");
                }
            }
        }
    }

    /** Queues that were made on one line count as one. */
    private static int site() {
        return records ? new Throwable().getStackTrace()[2].getLineNumber() : 0;
    }

    private static <T> T note(char deed, int site, T item) {
        if (records && item != null) {
            StringBuilder line = new StringBuilder().append(deed).append(' ');
            spell(line.append(deed == '+' || site < 0 ? site : 0).append(' ').append(site), item, 0);
            ANSWERS.println(line);
        }
        return item;
    }

    /** For each item of a loop. It is always false. */
    static boolean saw(int site, Object item) {
        note('-', site, item);
        return false;
    }

    // The standard queues, which also note what joins and leaves. Each overrides just the methods
    // that its others go through.

    static class LinkedList<T> extends java.util.LinkedList<T> {
        private final int site = site();
        LinkedList() {}
        LinkedList(Collection<? extends T> items) { super(items); }
        @Override public boolean add(T item) { return super.add(note('+', site, item)); }
        @Override public void addLast(T item) { super.addLast(note('+', site, item)); }
        @Override public void addFirst(T item) { super.addFirst(note('+', site, item)); }
        @Override public T poll() { return note('-', site, super.poll()); }
        @Override public T pollFirst() { return note('-', site, super.pollFirst()); }
        @Override public T pollLast() { return note('-', site, super.pollLast()); }
        @Override public T removeFirst() { return note('-', site, super.removeFirst()); }
        @Override public T removeLast() { return note('-', site, super.removeLast()); }
        @Override public T remove(int index) { return note('-', site, super.remove(index)); }
    }

    static class ArrayDeque<T> extends java.util.ArrayDeque<T> {
        private final int site = site();
        ArrayDeque() {}
        ArrayDeque(int room) { super(room); }
        ArrayDeque(Collection<? extends T> items) { addAll(items); }
        @Override public void addLast(T item) { super.addLast(note('+', site, item)); }
        @Override public void addFirst(T item) { super.addFirst(note('+', site, item)); }
        @Override public T pollFirst() { return note('-', site, super.pollFirst()); }
        @Override public T pollLast() { return note('-', site, super.pollLast()); }
    }

    static class PriorityQueue<T> extends java.util.PriorityQueue<T> {
        private final int site = site();
        PriorityQueue() {}
        PriorityQueue(int room) { super(room); }
        PriorityQueue(Collection<? extends T> items) { super(items); }
        PriorityQueue(Comparator<? super T> order) { super(order); }
        PriorityQueue(int room, Comparator<? super T> order) { super(room, order); }
        @Override public boolean offer(T item) { return super.offer(note('+', site, item)); }
        @Override public T poll() { return note('-', site, super.poll()); }
    }

    static class Stack<T> extends java.util.Stack<T> {
        private final int site = site();
        @Override public T push(T item) { return super.push(note('+', site, item)); }
        @Override public synchronized T pop() { return note('-', site, super.pop()); }
    }
}

/** LeetCode supplies this class from JavaFX. */
@SuppressWarnings("serial")
class LockstepPair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
    LockstepPair(K key, V value) { super(key, value); }
}
