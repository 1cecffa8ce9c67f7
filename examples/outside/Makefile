# Needs the installed bin/ on PATH.
CC = pal-cc
CFLAGS = -std=c11 -Wall

pi: main.o integral.o
	$(CC) $^ -o $@

main.o integral.o: integral.h
